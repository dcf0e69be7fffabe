"""Hypothesis never times an example. It runs the same ones every time, but for `make fuzz`."""

from hypothesis import HealthCheck, settings

UNTIMED = settings(database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow])

settings.register_profile("seeded", UNTIMED, derandomize=True, max_examples=50)
settings.register_profile("fuzz", UNTIMED, derandomize=False, max_examples=500)
settings.load_profile("seeded")
