"""Device names from User-Agent headers, by which the GM distinguishes a seat's devices."""

# The first match wins: most browsers also claim to be Safari, and Android to be Linux.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "ChromeOS",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrom": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}


def describe_device(user_agent: str) -> str:
    """Return a name such as "Safari on iPhone", or "" if nothing in the header is recognised."""
    names = (
        next((name for token, name in tokens.items() if token in user_agent), "")
        for tokens in (_BROWSERS, _SYSTEMS)
    )
    return " on ".join(filter(None, names))
