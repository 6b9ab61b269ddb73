"""Telling a store things on given days, and seeing what it knows."""

from datetime import datetime, timedelta, timezone

START = datetime(2025, 1, 10, 12, tzinfo=timezone.utc)


def day(number):
    return START + timedelta(days=number)


def tell(memory, *texts, every=90):
    return [memory.remember(text, at=day(every * index)) for index, text in enumerate(texts)]


def known(memory, **options):
    return {f"{fact.subject} {fact.relation} {fact.value}" for fact in memory.facts(**options)}
