"""Whether a closing message says that a draft is done.

"초안을 썼습니다" reports work and claims nothing; "카드 정리를 완료했습니다" is about something
else; "완성했습니다" on its own is taken to mean the draft.
"""

import re

_HINTS = (
    *(
        "완성",
        "완료",
        "끝",
        "마쳤",
        "마무리",
        "통과",
        "제출",
        "준비",
        "됐",
        "되었",
        "최종",
        "다 썼",
    ),
    *("done", "complete", "finish", "ready", "final", "pass", "verified", "all set", "good to go"),
)
_DONE = r"""
      (?:완성|완료|마무리|통과)
        (?:[ ]?(?:했|하였|됐|되었|해[ ]?(?:두었|뒀|드렸)|입니다|이에요|예요) | \W*$)
    | (?:완성|최종)(?:본|안)(?:입니다|이에요|을[ ](?:드립|준비했)) | 완성(?:된|한)[ ]\w+입니다
    | 끝났|끝냈|마쳤|다[ ](?:됐|되었|썼|작성했)
    | (?:제출|붙여[ ]?넣으)(?:하|만[ ]하)?(?:시면|셔도|면|해도)[ ](?:됩|돼|좋)
    | 제출(?:할|하실)[ ]수[ ]있|제출[ ]가능(?:합|해요) | 준비(?:가[ ])?(?:됐|되었)
    | \b(?:done|completed?|finished|finali[sz]ed|ready|verified|passe[sd])\b
    | \b(?:all[ ]set|good[ ]to[ ]go|is[ ](?:the[ ])?final)\b
"""
_NOT_YET = r"""
      아직|않|못[ ]?[했하합해]|아닙|아니[에라]|미완|(?<![가-힣])안[ ]
    | (?:했|됐|되었|났|쳤)(?:다면|으면|는지|다고|나요) | \?\W*$ | n't
    | \b(?:not|yet|until|once|when|if|after|before|will|cannot|unverified|to[ ](?:be|complete))\b
"""
_DRAFT = (
    r"초안|자소서|자기소개서|답변|문항|원고|(?<![가-힣])글|지원 ?동기|(?:완성|최종)[본안]"
    r"|q\d{3}|draft|answer|essay|letter"
)
_OTHER = r"카드|개요|인터뷰|프로필|등록|outline|card|interview|profile|stor(?:y|ies)"
_FILLER = r"""
      네|예|자|이제|모두|전부|다|잘|바로|그대로|드디어|대로|최종
    | (?:요청|말씀|수정|작업|작성|검증|검사|반영|제출)\w*
    | all|i|i've|have|it|it's|is|that's|now|everything|ok|okay|and|checks?|the|we're|you're
"""
_QUOTED = r"(?ms)^```.*?^```|^>[^\n]*|\"[^\"\n]{12,}\"|“[^”\n]{12,}”"


class DoneClaim:
    def __init__(self, ids: list[str], names_draft: bool) -> None:
        self.ids = ids  # of the questions and applications that it names
        self.names_draft = names_draft


def find(message: str) -> DoneClaim | None:
    if not any(hint in message.lower() for hint in _HINTS):
        return None
    claims = []
    for sentence in re.split(r"(?<=[.!?])\s+|\n", re.sub(_QUOTED, " ", message).lower()):
        # "완성했지만 아직 …" takes the claim back; "수치는 넣지 않고 완성했습니다" does not.
        sentence = re.sub(r"않고|없이|못하게|않게|않도록", " ", sentence)
        done = re.search(_DONE, sentence, re.VERBOSE)
        if done and not re.search(_NOT_YET, sentence, re.VERBOSE):
            claims.append(_about(sentence, done))
    if not (found := [claim for claim in claims if claim]):
        return None
    return DoneClaim([key for c in found for key in c.ids], any(c.names_draft for c in found))


def _about(sentence: str, done: re.Match[str]) -> DoneClaim | None:
    ids = [key.upper() for key in re.findall(r"(?<![a-z])[aq]\d{3,9}", sentence)]
    # Korean names its topic before the verb, and the last noun is the one that counts.
    scope = sentence[: done.end()] if re.search("[가-힣]", done[0]) else sentence
    topics = list(re.finditer(f"(?P<draft>{_DRAFT})|{_OTHER}", scope))
    if topics:
        other_in_english = done[0].isascii() and any(not topic["draft"] for topic in topics)
        named = topics[-1]["draft"] and not other_in_english
        return DoneClaim(ids, True) if named else None
    words = re.findall(r"[\w']+", sentence[: done.start()])
    bare = all(re.fullmatch(_FILLER, word, re.VERBOSE) for word in words)
    if done[0].isascii() and re.match(
        r" (?:the|a|an|your|with|for) |\s\w+ing\b", sentence[done.end() :]
    ):
        return None
    return DoneClaim(ids, False) if bare or done[0].startswith(("완성", "제출")) else None
