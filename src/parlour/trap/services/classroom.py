"""What the pages of a class ask: the question on the wall, and the lesson plans."""

from pydantic import BaseModel, Field

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, File, Service, ServiceContext
from parlour.core.teaching import PlanSheetRequest, plan_services
from parlour.trap import describe
from parlour.trap.fen import format_fen
from parlour.trap.study.plans import PLANS
from parlour.trap.study.questions import question_named


class QuestionRequest(BaseModel):
    name: str = Field(max_length=200, examples=["lesson take 0"])


class ShownQuestion(OutputModel):
    fen: str
    legal: list[str] = Field(description="Empty if it is answered by a square.")
    captures: dict[str, list[str]]
    arrow: str | None
    task: str
    praise: str


def question(request: QuestionRequest, context: ServiceContext) -> ShownQuestion:
    asked = question_named(request.name)
    legal, captures = ([], {}) if asked.is_spot else describe.choices(asked.position)
    return ShownQuestion(
        fen=format_fen(asked.position),
        legal=legal,
        captures=captures,
        arrow=asked.arrow,
        task=context.translate(asked.task),
        praise=asked.praise and context.translate(asked.praise),
    )


def plan_pdf(order: PlanSheetRequest, context: ServiceContext) -> File:
    from parlour.trap.drawing.worksheet import plan_worksheet  # only a worker need load ReportLab

    pdf = plan_worksheet(order.plan, order.paper, context.translate)
    return File(pdf, "application/pdf", f"trap-lesson-{order.plan}.pdf")


SERVICES: tuple[AnyService, ...] = (
    Service(
        path="question",
        method="GET",
        request=QuestionRequest,
        function=question,
        budget="actions",
        cost=lambda _request: 5,
    ),
    *plan_services(PLANS, plan_pdf),
)
