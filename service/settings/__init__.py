"""Settings, read from the environment. docs/running.md describes each."""

from service.settings.environment import BadSettings, Settings, read_settings, warn_of_unknown_variables
from service.settings.keys import ApiKey, RateSettings

__all__ = ["ApiKey", "BadSettings", "RateSettings", "Settings", "read_settings", "warn_of_unknown_variables"]
