"""Messages are written in English and Korean side by side, where they are used."""

import os


def is_korean() -> bool:
    chosen = os.environ.get("HARNESS_LANG", "").lower()
    if chosen in ("ko", "en"):
        return chosen == "ko"
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.lower().startswith("ko")
    if os.name != "nt":
        return False
    import locale

    return (locale.getlocale()[0] or "").lower().startswith("ko")


def tr(english: str, korean: str) -> str:
    return korean if is_korean() else english
