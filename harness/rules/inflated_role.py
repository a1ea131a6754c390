"""Flags a leading role or a job title that the evidence does not give the applicant.

Evidence user_role: 백엔드 인턴으로 DB 이전에 참여
Flagged: DB 이전을 주도했습니다.
Flagged: 백엔드 플랫폼 엔지니어로 근무했습니다.
Accepted: 팀장이 이끈 DB 이전에 참여했습니다.
Accepted: 백엔드 인턴으로 근무했습니다.
Known limit: any leading role on the cited card lets every leading word through.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company
from harness.rules.grounds import Statement
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import cues
from harness.text.cues import cue
from harness.text.spans import Span

NAME = "inflated-role"
_LEADS = re.compile(
    r"(?:주도|총괄|지휘|리딩|리드|통솔)(?=[하했해한함]|적으로|[을를] 맡|[로으])|이[끌끈끄](?!어 ?[내냈낸])|앞장"
    r"|(?<![가-힣])(?<!스크린 )(?<!카드 )(?:총|부|프로젝트|테크)?(?:리더|리드|[팀조실회]장|파트장|매니저|오너|주장|[가-힣]{2,6}권자|아키텍트|책임자|총괄|저자|P[MLO]|TL)(?= ?(?:으?로서?|[을를] 맡|역할|이었|였|이 되|가 되)[ ,가-힣])"
    r"|\b(?:led(?! to| me| us)|headed|steered|spearheaded|directed|oversaw|supervised|architected|in charge of|(?:leading|managing|directing|overseeing) (?:the|a|our))\b"
    r"|\b(?:go-ahead|final (?:say|call|sign-off|decision)|signed off|chaired|coordinated the)\b"
    r"|최종 (?:결정|승인|판단)(?=[을도]? ?(?:내[렸려리]|[했하]))|(?<=[계정향획])[을를] 책임[지졌져진]"
    r"|\b(?:drove|owned|managed|ran) (?:the|a|our) (?:[\w-]+ ){0,3}(?:team|project|program|effort|migration|initiative|group)"
    r"|\b(?:[Aa]s|was|became) (?:the |a |an |our )?(?:[\w'’-]+ ){0,3}(?:lead|leader|manager|head|owner|architect|chair|captain|president|coordinator|organi[sz]er)\b"
)
_CAPACITY = re.compile(
    r"(?P<ko>(?:(?<![가-힣])[주총정수] )?[가-힣]{2,}?)으?로서 |\b[Aa]s (?:the |a |an |our )?(?:[\w'’-]+ ){0,2}?(?P<en>\w+)(?: of\b| for\b| on\b|, I)"
)
_WORKED_AS = re.compile(
    rf"(?P<ko>{cues.source('job_title')})(?=으?로서? ?(?:근무|재직|일[하했한]|입사))"
    rf"|\b(?:worked|served|hired|employed) as an? (?:\w+ ){{0,2}}?(?P<en>{cues.source('job_title')})",
    re.IGNORECASE,
)


def check(claim: Claim) -> Iterator[Flag]:
    for span in [*_leading(claim), *_titles(claim), *_capacities(claim)][:1]:
        yield Flag(
            span,
            tr(
                "the evidence does not give the applicant this role",
                "근거에 없는 역할이나 직함입니다",
            ),
            mend_or_ask(),
            tuple(claim.grounds.field("user_role")[:2]),
        )


def _leading(claim: Claim) -> Iterator[Span]:
    own = claim.grounds.field("user_role", "actions", "career_level", "current_status", "claim")
    if any(map(_gives_a_lead, own)):
        return
    for match in _LEADS.finditer(claim.text):
        span = Span.of(match)
        clause = claim.clause_at(span)
        if (
            clause
            and clause.subject != "other"
            and claim.affirms(span)
            and not company.is_about(claim, span)
        ):
            if not re.match(r" by\b", claim.text[span.end :]) and not re.search(
                rf"{cues.source('people')}(?:님)?[의이가] (?:\S+ ){{0,3}}$",
                claim.text[: span.start],
            ):
                yield span


def _gives_a_lead(statement: Statement) -> bool:
    """Whether a leading word in it is the applicant's, unlike 팀장에게 보고 or 기획자가 주도."""
    for match in cue("leading").finditer(statement.text):
        clause, text = statement.clause_at(Span.of(match)), statement.text
        names_another = re.match(
            r"님|에게|께|[과와의이가은는]| 리뷰| 승인| 검토|['’]s| by", text[match.end() :]
        )
        is_under = re.search(r"\b(?:under|with|to|by|the) (?:\w+ ){0,2}$", text[: match.start()])
        in_own_fields = statement.field != "claim" or re.search("본인|단독", text)
        if (
            clause
            and clause.asserts
            and clause.subject != "other"
            and in_own_fields
            and not (names_another or is_under)
        ):
            return True
    return False


def _titles(claim: Claim) -> Iterator[Span]:
    for match in _WORKED_AS.finditer(claim.text):
        span = Span.of(match, "ko" if match["ko"] else "en")
        title = [word for word in claim.words if word.span.overlaps(span)]
        if claim.affirms(span) and not all(map(claim.grounds.lived.means, title)):
            yield span


def _capacities(claim: Claim) -> Iterator[Span]:
    """ "…로서": a capacity that the cards never name, other than a humble one."""
    for match in _CAPACITY.finditer(claim.text):
        span = Span.of(match, "ko" if match["ko"] else "en")
        named = [word for word in claim.words if word.span.overlaps(span) and word.is_noun]
        is_an_office = re.search(r"^[주총정수] |(?:[장사관표]|더|or|er)$", span.text(claim.text))
        is_new = " " in span.text(claim.text) or not all(map(claim.grounds.done.means, named))
        if (
            is_an_office
            and is_new
            and claim.clauses[-1].past
            and not any(w.is_in("humble") for w in named)
        ):
            if span.text(claim.text) not in " ".join(
                s.text for s in claim.grounds.field("user_role")
            ):
                yield span
