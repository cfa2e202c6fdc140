"""From a submission to a result: recognize, run, compare, diagnose, prove."""
