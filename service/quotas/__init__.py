"""What each client may use. Tokens are free, so clients are told apart by address."""

from service.quotas.limits import Limits, Quota, Quotas, RateLimited, client_of

__all__ = ["Limits", "Quota", "Quotas", "RateLimited", "client_of"]
