"""The names of standard types that an API might be tempted to use. A generated model would shadow or clash with one."""

_SWIFT = """
Actor Any Array Bool Character Clock Collection Dictionary Double Duration Error Float Int Mirror Never Optional Range
Regex Result Sequence Set Slice String Task Type Protocol Self
Bundle Calendar Data Date Decimal Dimension Expression Formatter Host Locale Measurement Notification Operation Port
Predicate Process Progress Scanner Stream Thread Timer TimeZone Unit URL UUID
"""
_SWIFT_UI = """
Alert Alignment Anchor Angle Animation App Axis Binding Button Canvas Circle Color Commands Divider Edge Environment
Font Form Gauge Gesture Gradient Grid Group Image Label Layout Link List Material Menu Namespace Path Picker Rectangle
Scene Section Settings Shape Slider State Stepper Tab Table Text Toggle Transaction Transition View Visibility Widget
Window
"""
_KOTLIN_AND_JAVA = """
Annotation Class Comparator Currency Date Deprecated Enum Event Exception File Filter Function Handler Instant Iterator
Key Lazy Level Line Lock Map Member Method Module Notation Nothing Number Object Package Pair Parameter Pattern Period
Permission Point Policy Position Principal Properties Provider Queue Random Reader Record Reference Role Runtime Source
Stack Statement System Target Time Timestamp Triple Vector Void Writer Year
"""
_DART_AND_FLUTTER = """
Comment Cookie DateTime Directory Encoding Future History Location Match Null Platform Sink Stopwatch Symbol Uri Zone
Action Actions Align Badge Banner Border Card Center Chip Colors Column Container Curve Dialog Drawer Element Feedback
Flow Focus Hero Icon Intent Interval Layer Offset Orientation Overlay Page Paint Picture Placeholder Radio Radius Rect
Route Router Row Scaffold Shadow Size Step Switch Theme Threshold Title Tolerance Tooltip Transform Velocity Wrap
"""
_OF_THE_GENERATED_CLIENTS = """
ApiClient ApiException ApiResponse Authentication Client ClientError Configuration ErrorResponse Headers Request
Response ServerError Success Validator
"""

STANDARD_TYPES = set((_SWIFT + _SWIFT_UI + _KOTLIN_AND_JAVA + _DART_AND_FLUTTER + _OF_THE_GENERATED_CLIENTS).split())
