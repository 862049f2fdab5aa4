"""Runs translations with fixed inputs and draws. Reads a JSON list, and writes one back."""
import ast
import builtins
import contextlib
import io
import json
import os
import pickle
import random
import sys
import tempfile
import types

file_exists = os.path.exists


class InputsRanOut(Exception):
    pass


def run(case):
    ast.parse(case["python"], feature_version=(3, 9))
    module = sys.modules["translated"] = types.ModuleType("translated")
    inputs, draws, saved = case["inputs"], case["draws"], case["saved"]

    def answer(prompt=""):
        if not inputs:
            raise InputsRanOut
        return inputs.pop(0)

    def draw_number(low, high):
        number = int(draws.pop(0))
        assert low <= number <= high
        return number

    def looking(look):
        # What a scenario finds already saved is put there just before the program looks.
        def prepared(path, *mode):
            found = saved.pop(0) if saved else None
            if found:
                with open(path, "wb") as file:
                    pickle.dump(eval(found, vars(module)), file)
            return look(path, *mode)

        return prepared

    module.open, os.path.exists = looking(open), looking(file_exists)
    builtins.input, random.randint = answer, draw_number
    random.choice = lambda words: draws.pop(0) if words else None
    try:
        exec(compile(case["python"], "translated.py", "exec"), vars(module))
    except SystemExit:
        pass
    except InputsRanOut:
        return "waiting"
    return "finished"


results = []
home = os.getcwd()
for case in json.load(sys.stdin.buffer):
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            try:
                status = run(case)
            except Exception as error:
                status = repr(error)
        os.path.exists = file_exists
        os.chdir(home)
    sys.setrecursionlimit(1000)
    results.append({"status": status, "printed": printed.getvalue()})
json.dump(results, sys.stdout)
