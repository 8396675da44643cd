"""The tasks of a lesson or an exercise of the journey."""

import functools

from pydantic import BaseModel, Field

from parlour.core.models import OutputModel
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.core.text import N_, InputError
from parlour.ubongo.study.exercises import TASKS_EACH, exercise_tasks
from parlour.ubongo.study.journey import EXERCISES
from parlour.ubongo.study.lessons import LESSONS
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

    def translated(task: Task) -> Task:
        return task.model_copy(
            update={"task": context.translate(task.task), "praise": context.translate(task.praise)}
        )

    tasks, spares = _tasks(request.name)
    return Lesson(tasks=[*map(translated, tasks)], spares=[*map(translated, spares)])


SERVICES: tuple[AnyService, ...] = (
    Service(path="lesson", method="GET", request=LessonRequest, function=lesson, budget="actions"),
)
