// What a generated client uses of the packages http, collection, intl and meta, since CI installs nothing from pub.
import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

class DeepCollectionEquality {
  const DeepCollectionEquality();
  bool equals(Object? one, Object? other) => jsonEncode(one) == jsonEncode(other);
}

class DateFormat {
  DateFormat(String pattern);
  String format(DateTime day) => day.toIso8601String().substring(0, 10);
}

class ClientException implements Exception {}

class MultipartFile {
  MultipartFile.fromString(this.field, this.text);
  final String field, text;
  int get length => utf8.encode(text).length;
  Stream<List<int>> finalize() => Stream.value(utf8.encode(text));
}

class MultipartRequest {
  MultipartRequest(this.method, this.url, {Future<void>? abortTrigger});
  final String method;
  final Uri url;
  final headers = <String, String>{}, fields = <String, String>{};
  final files = <MultipartFile>[];
  String body = '';
  // These are for kinds of body that no operation has.
  late int contentLength;
  late List<int> bodyBytes;
  late Map<String, String> bodyFields;
  late StreamSink<List<int>> sink;
}

typedef AbortableRequest = MultipartRequest;
typedef AbortableMultipartRequest = MultipartRequest;
typedef AbortableStreamedRequest = MultipartRequest;

class Response {
  Response(this.statusCode, this.headers, this.bodyBytes);
  final int statusCode;
  final Map<String, String> headers;
  final Uint8List bodyBytes;
  String get body => (headers['content-type']!.contains('utf-8') ? utf8 : latin1).decode(bodyBytes);

  static Future<Response> fromStream(HttpClientResponse answer) async {
    final bytes = Uint8List.fromList(await answer.expand((piece) => piece).toList());
    return Response(answer.statusCode, {'content-type': answer.headers.value('content-type') ?? ''}, bytes);
  }
}

class Client {
  final _client = HttpClient();
  void close() => _client.close();

  Future<HttpClientResponse> send(MultipartRequest request) async {
    final sent = await _client.openUrl(request.method, request.url);
    request.headers.forEach(sent.headers.set);
    var body = request.body;
    if (request.files.isNotEmpty) {
      sent.headers.set('content-type', 'multipart/form-data; boundary=edge');
      String part(String name, String text) =>
          '--edge\r\ncontent-disposition: form-data; name="$name"\r\n\r\n$text\r\n';
      body = [
        for (final field in request.fields.entries) part(field.key, field.value),
        for (final file in request.files) part(file.field, file.text),
        '--edge--\r\n',
      ].join();
    }
    final bytes = utf8.encode(body);
    sent.contentLength = bytes.length;
    return (sent..add(bytes)).close();
  }
}
