"""Runs programs under test, each with its own inputs and draws, and says how each one ended."""
import io, json, os, random, sys, time, traceback, warnings

warnings.simplefilter("ignore")


class Screen(io.StringIO):
    def write(self, text):
        if self.tell() > 300_000:
            finish("long")
        return super().write(text)


def finish(ending, **more):
    os.write(1, (json.dumps({"ending": ending, "output": sys.stdout.getvalue(), **more}) + "\n").encode())
    os._exit(0)


def play(source, inputs, draws):
    def ask(prompt=""):
        print(prompt, end="")
        return inputs.pop(0) if inputs else finish("waiting")

    def drawing(real, pick):
        # The real function is called first, for its errors.
        return lambda *args: (real(*args), pick(*args))[1]

    def draw():
        return draws.pop(0) if draws else 0

    def from_range(*ends):
        whole = range(*ends)
        return draw() if whole.step == 1 else whole[draw()]

    def sample(items, count):
        left = list(items)
        return [left.pop(draw()) for _ in range(count)]

    def shuffle(items):
        left = list(items)
        items[:] = [left.pop(draw() if len(left) > 1 else 0) for _ in items]

    random.randint = drawing(random.randint, lambda low, high: draw())
    random.randrange = drawing(random.Random().randrange, from_range)
    random.choice = drawing(random.choice, lambda items: items[draw()])
    random.sample = drawing(random.sample, sample)
    random.shuffle = shuffle
    random.random = lambda: draw() / 2**30
    random.uniform = lambda low, high: low + (high - low) * random.random()
    time.sleep = lambda seconds: seconds + 0 and None
    os.system = lambda command: 0
    sys.stdout = Screen()
    try:
        code = compile(source, "program", "exec")
    except SyntaxError as error:
        finish("rejected", line=error.lineno)
    try:
        exec(code, {"__name__": "__main__", "input": ask})
    except SystemExit:
        pass
    except Exception as error:
        lines = [it.lineno for it in traceback.extract_tb(error.__traceback__) if it.filename == "program"]
        finish("fault", name=type(error).__name__, line=lines[-1])
    finish("finished")


for case in json.load(sys.stdin):
    if os.fork() == 0:
        import signal

        signal.signal(signal.SIGALRM, lambda *_: finish("long"))
        signal.alarm(3)
        play(**case)
    os.wait()
