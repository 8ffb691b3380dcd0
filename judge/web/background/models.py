"""A piece of slow work, which is done outside the web process."""

from collections.abc import Callable

from django.db import models


class BackgroundTaskQuerySet(models.QuerySet["BackgroundTask"]):
    def unfinished(self) -> "BackgroundTaskQuerySet":
        return self.filter(is_finished=False)


class BackgroundTask(models.Model):
    """A call of a function with one id. If its process dies, the call is made again."""

    function = models.CharField(max_length=200)  # by its dotted name
    argument = models.BigIntegerField()
    tries = models.PositiveSmallIntegerField(default=0)
    is_finished = models.BooleanField(default=False, db_index=True)
    error = models.TextField(blank=True)  # why the call failed, if it did

    objects = BackgroundTaskQuerySet.as_manager()

    @classmethod
    def queue(cls, function: Callable[[int], object], argument: int) -> "BackgroundTask":
        name = f"{function.__module__}.{function.__qualname__}"
        return cls.objects.create(function=name, argument=argument)
