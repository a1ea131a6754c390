"""Flags something that the evidence says was rejected, never used or not done.

Why: a card's honest limits are the first thing that a rewrite drops.
Evidence claim: Kubernetes는 사용해 보지 않음
Flagged: 쿠버네티스에 서비스를 배포했습니다.
Accepted: Kubernetes는 아직 써 본 적이 없습니다.
Evidence alternatives: 분산 락은 규모에 과해 채택하지 않음
Flagged: 분산 락을 적용해 중복을 막았습니다.
Accepted: 분산 락도 검토했지만 쓰지 않았습니다.
Known limit: the same thing under quite another name passes.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company
from harness.rules.grounds import Statement
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text.grammar import Clause, stance_of
from harness.text.spans import Span
from harness.text.words import Vocabulary, Word

NAME = "denied-experience"
_SUPPOSED = re.compile(
    r"면[ ,]?$|[을할] 수[도는]|는 (?:것[은이도]|방[법안식][은이도]|안[은이도])|기(?:에는|는|에)"
)
_ACTED_ON = re.compile(
    r"(?:\S*(?<![은는이가]) ){0,3}?\S*?(?:[을를로도에]|까지|에서|[하해했한]\w*|[과와] \S+[을를로])(?:[ ,.]|$)"
)


def check(claim: Claim) -> Iterator[Flag]:
    for clause in claim.clauses:
        if clause.subject == "other" or company.is_about(claim, clause.span):
            continue
        for denial in claim.grounds.denials:
            if found := _echo(claim, clause, denial):
                message = tr(
                    "the evidence says that this was not done",
                    "근거에는 하지 않았다고 적힌 일입니다",
                )
                yield Flag(
                    Span(found[0].span.start, found[-1].span.end), message, mend_or_ask(), (denial,)
                )
                break


def _echo(claim: Claim, clause: Clause, denial: Statement) -> list[Word]:
    """The clause's words that assert what the statement denies."""
    denied, done = Vocabulary(denial.denied), claim.grounds.done
    found = [word for word in clause.words if denied.has(word) and claim.affirms(word.span)]
    telling = [word for word in found if not done.has(word)]
    things = [word for word in telling if word.is_noun] or telling
    if not telling or not _is_an_act(claim, clause, things[-1], denial):
        return []
    nouns = [word for word in denial.denied if word.is_noun]
    distinct = [word for word in nouns if not done.has(word)]
    said = Vocabulary(clause.words)
    share = sum(map(said.has, distinct)) / len(distinct) if distinct else 0
    overlap = sum(map(said.has, nouns))
    acts = [word for word in denial.denied if not word.is_noun]
    is_a_tool = any(word.kind == "product" for word in telling)
    if acts and not (is_a_tool or clause.past or any(map(said.means, acts))):
        return []  # "계정은 여전히 사람이 발급한다" repeats "계정은 자동화하지 못함"
    if any(word.is_named for word in telling):
        return found
    enough = overlap >= min(2, len(nouns)) and (share >= 0.5 or len(telling) >= 2)
    if not claim.is_korean:  # its words recur more freely
        enough = enough and len(telling) >= min(2, len(nouns)) and overlap * 3 >= len(nouns) * 2
    return found if enough else []


def _is_an_act(claim: Claim, clause: Clause, word: Word, denial: Statement) -> bool:
    """What was not done may be described at length, so only the grammar of doing it counts."""
    if not claim.is_korean:
        is_supposed = re.search(
            r"\b(?:could|might|option|idea|short of|calling|their|his|her)\b", clause.text
        )
        by_us = clause.past and clause.subject in ("myself", "team")
        return not is_supposed and (by_us or denial.field != "alternatives")
    rest = claim.text[word.span.end : clause.span.end]
    if (
        re.search("부탁|맡[겼기]|요청|는지|몫|수[도는]? 있", clause.text)
        or stance_of(clause.text, clause.text) == "negated"
    ):
        return False
    if _SUPPOSED.search(rest) or (denial.field == "alternatives" and not clause.past):
        return False
    first_tensed = next(
        (c for c in claim.clauses if c.tensed and c.span >= clause.span), claim.clauses[-1]
    )
    return first_tensed.stance not in ("negated", "rejected") and bool(_ACTED_ON.match(rest))
