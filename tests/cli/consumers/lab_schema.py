"""Holds a file to containerlab's own schema, whose path is in WEFT_CONTAINERLAB_SCHEMA."""

import json
import os
import sys
from pathlib import Path

import sandbox
import yaml

if __name__ == "__main__":
    schema = os.environ.get("WEFT_CONTAINERLAB_SCHEMA") or sandbox.skip("WEFT_CONTAINERLAB_SCHEMA is not set")
    try:
        import jsonschema
    except ImportError:
        sandbox.skip("python3-jsonschema is not installed")
    validator = jsonschema.Draft202012Validator(json.loads(Path(schema).read_bytes()))
    errors = validator.iter_errors(yaml.safe_load(Path(sys.argv[1]).read_bytes()))
    json.dump({"errors": [error.message[:200] for error in errors]}, sys.stdout)
