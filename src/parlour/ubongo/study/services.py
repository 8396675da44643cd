"""The tasks of the journey and of a class, and the lesson plans."""

import functools

from pydantic import BaseModel, Field

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, File, Service, ServiceContext
from parlour.core.teaching import PlanSheetRequest, plan_services
from parlour.core.text import N_, InputError
from parlour.ubongo.study.classroom import task_named
from parlour.ubongo.study.exercises import TASKS_EACH, exercise_tasks
from parlour.ubongo.study.journey import EXERCISES
from parlour.ubongo.study.lessons import LESSONS
from parlour.ubongo.study.plans import PLANS
from parlour.ubongo.study.task import Task


class LessonRequest(BaseModel):
    name: str = Field(max_length=40, examples=["basics"])


class Lesson(OutputModel):
    tasks: list[Task]
    spares: list[Task] = Field(description="For a task that must be tried again on another card.")


@functools.cache
def _tasks(name: str) -> tuple[list[Task], list[Task]]:
    if name in LESSONS:
        return LESSONS[name](), []
    tasks = exercise_tasks(EXERCISES[name])
    return tasks[:TASKS_EACH], tasks[TASKS_EACH:]


def lesson(request: LessonRequest, context: ServiceContext) -> Lesson:
    if request.name not in LESSONS.keys() | EXERCISES.keys():
        raise InputError(N_("There is no such lesson."))

    tasks, spares = ([each.translated(context.translate) for each in group] for group in _tasks(request.name))
    return Lesson(tasks=tasks, spares=spares)


class TaskRequest(BaseModel):
    name: str = Field(max_length=200, examples=["lesson lone 0"])


def task(request: TaskRequest, context: ServiceContext) -> Task:
    """A class's puzzle, or the question on its wall."""
    return task_named(request.name).translated(context.translate)


def plan_pdf(order: PlanSheetRequest, context: ServiceContext) -> File:
    from parlour.ubongo.drawing.worksheet import plan_worksheet  # only a worker need load ReportLab

    pdf = plan_worksheet(order.plan, order.paper, context.translate)
    return File(pdf, "application/pdf", f"ubongo-lesson-{order.plan}.pdf")


SERVICES: tuple[AnyService, ...] = (
    Service(path="lesson", method="GET", request=LessonRequest, function=lesson, budget="actions"),
    Service(
        path="task",
        method="GET",
        request=TaskRequest,
        function=task,
        budget="actions",
        cost=lambda _request: 5,
    ),
    *plan_services(PLANS, plan_pdf),
)
