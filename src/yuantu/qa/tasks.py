"""Who does a thing, and what a body or a whole level does, in one plan."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from operator import itemgetter

from yuantu.cypher import statement
from yuantu.kg.store import Row, Store
from yuantu.lexicon.bodies import find_body_names, may_mean
from yuantu.lexicon.levels import find_level_names
from yuantu.qa.clauses import context, is_for_another_level, phrase
from yuantu.qa.question import PATTERNS, Question, find_topics, fold
from yuantu.qa.wording import not_found, word_duties, word_who
from yuantu.schema.answer import Answer, DiagramLink
from yuantu.schema.response import name_level
from yuantu.schema.stored import StoredDocument

# Below even odds, the model's guess at a task's actor is not given as an answer.
SURE = 0.5
TEMPLATE = "questions/tasks"


def asks_about_tasks(question: Question) -> bool:
    return any(PATTERNS[name].search(question.text) for name in ("who", "duties"))


def answer_from_plan(store: Store, plan: StoredDocument, question: Question) -> Answer:
    named = find_level_names(question.rest)
    levels = _find_levels(store, plan, question, {number for _, number in named})
    if named and not levels:
        return not_found(f"《{plan.title}》里没有找到{name_level('', named[0][1])}。")
    question = question.without(*(span.text for span, _ in named), *(lv["scale"] for lv in levels))

    who, duties = (PATTERNS[name].search(question.rest) for name in ("who", "duties"))
    if duties:
        question = question.without(duties[0], who[0] if who else "", "启动")
        answer = _answer_duties(store, plan, question, levels)
    else:
        answer = _answer_who(store, plan, question.without(who[0] if who else ""), levels)
    if not answer.found:
        return answer
    diagram = DiagramLink(plan.id, levels[0]["scale"], levels[0]["level"]) if levels else None
    return replace(answer, cypher=statement(TEMPLATE), diagram=diagram)


def _find_levels(
    store: Store, plan: StoredDocument, question: Question, numbers: set[int]
) -> list[Row]:
    """On the scales that the question names, or else on every scale."""
    levels = store.read(statement("read/levels"), document=plan.id) if numbers else []
    # A title such as 防汛抗旱应急预案 names both scales, and so chooses neither.
    text = question.text.replace(fold(plan.title), "")
    topics = find_topics(text).keys()
    on_scale = [
        level
        for level in levels
        if level["scale"]
        and (level["scale"] in text or topics & find_topics(level["scale"]).keys())
    ]
    # In a plan for floods and droughts, the flood scale does not stand in for a missing other.
    if not on_scale and topics and len(find_topics(plan.title)) > 1:
        levels = [level for level in levels if not find_topics(level["scale"])]
    return [level for level in on_scale or levels if level["level"] in numbers]


def _read_tasks(
    store: Store,
    plan: StoredDocument,
    levels: Sequence[Row],
    *,
    bodies: Iterable[str] = (),
    characters: Iterable[str] = (),
) -> list[Row]:
    owners = [level["key"] for level in levels] or [plan.id]
    tasks = store.read(
        statement(TEMPLATE), owners=owners, sure=SURE, bodies=[*bodies], characters=[*characters]
    )
    return [
        task | {"actors": sorted(task["actors"], key=itemgetter("start"))}
        for task in tasks
        if not is_for_another_level(task)
    ]


def _answer_who(
    store: Store, plan: StoredDocument, question: Question, levels: list[Row]
) -> Answer:
    """A body that is named must be the same one in the task, and is no action to ask about."""
    bodies = [span.text for span in find_body_names(question.rest)]
    question = question.without(*bodies)
    if len(characters := "".join(question.keywords)) < 2:
        return not_found()
    tasks = _read_tasks(store, plan, levels, characters=characters)
    fitting = [
        task
        for task in tasks
        if task["actors"]
        and question.coverage(context(task)) == 1
        and question.coverage(phrase(task)) >= 0.5
        and question.coverage(task["action"]) > 0
        and all(_names(task, body) for body in bodies)
    ]

    def fit(task: Row) -> tuple[float, bool]:
        # A level's own rule for a thing comes before the one that it inherits.
        return question.coverage(phrase(task)), task["inherited_from"] is None

    best = max(map(fit, fitting), default=None)
    chosen = [task for task in fitting if fit(task) == best]
    # Tasks that have more of the question's own words, the hazard too, come first.
    chosen.sort(key=lambda task: -Question.parse(question.text).coverage(task["action"]))
    return word_who(plan, levels, chosen) if chosen else not_found()


def _names(task: Row, asked: str) -> bool:
    named = [span.text for span in find_body_names(context(task))]
    return any(may_mean(asked, name) for name in [*named, *(a["name"] for a in task["actors"])])


def _answer_duties(
    store: Store, plan: StoredDocument, question: Question, levels: list[Row]
) -> Answer:
    known = store.read(statement("questions/bodies"), document=plan.id)
    # In 教育厅对学校做什么, the schools that are only ever directed are not the body asked about.
    acting = [row for row in known if row["acts"]]
    asked = _find_asked_bodies(question, acting) or _find_asked_bodies(question, known)
    question = question.without(*asked)
    meant = {name: [row["key"] for row in known if _means(name, row, plan)] for name in asked}
    if absent := [name for name in asked if not meant[name]]:
        return not_found(f"《{plan.title}》里没有找到{absent[0]}的任务。")
    if not (asked or levels or question.keywords):
        return not_found("请说明响应级别或单位。")

    # With no body known, other words may be an unknown one, which a task names as its object.
    tasks = [
        task
        for task in _read_tasks(store, plan, levels, bodies=chain(*meant.values()))
        if question.coverage(context(task) if asked else " ".join(task["headings"])) == 1
    ]
    answer = word_duties(plan, levels, tasks) if tasks else not_found()
    # A body may have standing duties too, which no level states.
    overall = tuple(f"《{plan.title}》{name}的全部职责" for name in asked if levels)
    return replace(answer, suggestions=overall)


def _find_asked_bodies(question: Question, known: Sequence[Row]) -> list[str]:
    """Names that the lexicon knows or the plan uses, the longest of any that overlap."""
    names = {span.text for span in find_body_names(question.rest)}
    names |= {fold(row[form]) for row in known for form in ("name", "mention")}
    asked = []
    for name in sorted(names, key=lambda name: (-len(name), name)):
        if len(name) > 1 and name in question.rest:
            asked.append(name)
            question = question.without(name)
    return asked


def _means(asked: str, body: Row, plan: StoredDocument) -> bool:
    """A body takes in its officers. A county's bureau is not a province's plan's 财政部门."""
    rank = PATTERNS["lower_rank"].match(asked)
    if rank and rank[0] not in "".join([body["name"], *plan.metadata.region[-1:]]):
        return False
    names = filter(None, (body["name"], body["parent"]))
    return asked == fold(body["mention"]) or any(may_mean(asked, name) for name in names)
