"""A piece of slow work, which is done outside the web process."""

from collections.abc import Callable
from time import monotonic

from django.db import models

_SECONDS_BETWEEN_REPORTS = 1  # a page asks no more often


class BackgroundTaskQuerySet(models.QuerySet["BackgroundTask"]):
    def unfinished(self) -> "BackgroundTaskQuerySet":
        return self.filter(is_finished=False)


class BackgroundTask(models.Model):
    """A call of a function with one id. If its process dies, the call is made again."""

    function = models.CharField(max_length=200)  # by its dotted name
    argument = models.BigIntegerField()
    tries = models.PositiveSmallIntegerField(default=0)
    done = models.PositiveIntegerField(default=0)  # of `total` steps, if it reports its progress
    total = models.PositiveIntegerField(default=0)
    is_finished = models.BooleanField(default=False, db_index=True)
    error = models.TextField(blank=True)  # why the call failed, if it did

    objects = BackgroundTaskQuerySet.as_manager()

    _quiet_until = 0.0

    @classmethod
    def queue(cls, function: Callable[[int], object], argument: int) -> "BackgroundTask":
        name = f"{function.__module__}.{function.__qualname__}"
        return cls.objects.create(function=name, argument=argument)

    @property
    def ahead(self) -> int:
        """Return how many tasks must finish before this one starts."""
        return BackgroundTask.objects.unfinished().filter(pk__lt=self.pk).count()

    def report(self, done: int, total: int) -> None:
        """Store how far the call has come, unless that was done a moment ago."""
        if (now := monotonic()) >= self._quiet_until or total != self.total:
            self.total, self._quiet_until = total, now + _SECONDS_BETWEEN_REPORTS
            BackgroundTask.objects.filter(pk=self.pk).update(done=done, total=total)
