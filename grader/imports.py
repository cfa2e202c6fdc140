"""What students may import, unless an assignment says otherwise."""

IMPORTS = (
    "numpy", "math", "cmath", "statistics", "random", "decimal", "fractions", "numbers", "copy", "itertools",
    "functools", "operator", "collections", "dataclasses", "typing", "time", "datetime", "warnings", "logging",
    "pprint", "os", "sys", "__future__", "abc", "bisect", "contextlib", "enum", "heapq", "re", "string", "types",
)  # fmt: skip
