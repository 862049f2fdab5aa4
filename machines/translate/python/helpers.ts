/** The small functions that a translation may need. Each is included only if something uses it. */
const python = String.raw;

/** A helper comes after those that it uses. */
export const HELPERS = {
  NOT_FOUND: 'NOT_FOUND = -1',

  characters: python`
def characters(text):
    """Split text so that an accent or an emoji's parts stay together."""
    result = []
    for part in text:
        last = result[-1] if result else ""
        kind = unicodedata.category(part)
        is_added = kind[0] == "M" or part == "\u200d" or "\U0001f3fb" <= part <= "\U0001f3ff"
        is_joined = last.endswith("\u200d") and kind == "So"
        is_flag = re.fullmatch("[\U0001f1e6-\U0001f1ff]{2}", last + part)
        if last and (is_added or is_joined or is_flag):
            result[-1] += part
        else:
            result.append(part)
    return result`,

  find_characters: python`
def find_characters(text, part, start=0):
    """Like text.find, but counting whole characters."""
    text, part = characters(text), characters(part)
    for index in range(start, len(text) - len(part) + 1):
        if text[index:index + len(part)] == part:
            return index
    return -1`,

  from_one: python`
def from_one(index):
    """Python counts characters from 0, and the pseudocode from 1. Not found is -1 in both."""
    return index + 1 if index >= 0 else -1`,

  find_item: python`
def find_item(items, item, start=0, first=0):
    """The index of the item, or -1. The first item has the index "first"."""
    for index in range(max(start, first), len(items) + first):
        if items[index - first] == item:
            return index
    return -1`,

  replace_at: python`
def replace_at(text, index, character):
    """Text cannot be changed in Python, so make a new one."""
    letters = list(text)
    letters[index] = character
    return "".join(letters)`,

  last_part: python`
def last_part(text, count):
    """The last few characters."""
    return text[max(len(text) - count, 0):]`,

  middle_part: python`
def middle_part(text, start, count):
    """Some characters from the middle, where the first is number 1."""
    return text[start - 1:start - 1 + count]`,

  is_letter: python`
def is_letter(text):
    return len(text) == 1 and text.isalpha()`,

  fold: python`
def fold(text):
    """The text in lower case and without accents."""
    result = ""
    for letter in text.lower().replace("ς", "σ").replace("ı", "i"):
        if unicodedata.name(letter, "").startswith(("LATIN", "GREEK")):
            result += unicodedata.normalize("NFD", letter)[0]
        elif not "\u0300" <= letter <= "\u036f":
            result += letter
    return result`,

  is_number: python`
def is_number(text):
    """Whether the text is a plain decimal, such as -2.5."""
    digits = plain_signs(text)
    if digits.startswith(("-", "+")):
        digits = digits[1:]
    return digits.replace(".", "", 1).isdecimal() and not digits.endswith(".")`,

  plain_signs: python`
def plain_signs(text):
    return "".join("-" if sign in "−–－" else "." if sign in "．٫" else sign for sign in text.strip())`,

  to_number: python`
def to_number(text):
    """The number that the text stands for: an int if it is whole."""
    number = float(plain_signs(text))
    return int(number) if number % 1 == 0 else number`,

  is_integer: python`
def is_integer(text):
    return is_number(text) and to_number(text) % 1 == 0 and abs(to_number(text)) < 2.0 ** 53`,

  to_boolean: python`
def to_boolean(text):
    return {"true": True, "false": False}[text.strip().lower()]`,

  Date: python`
class Date(datetime.date):
    def __str__(self):
        return f"{self.day:02}/{self.month:02}/{self.year:04}"`,

  set_date: python`
def set_date(day, month, year):
    return Date(year, month, day)`,

  todays_date: python`
def todays_date():
    now = datetime.date.today()
    return Date(now.year, now.month, now.day)`,

  to_date: python`
def to_date(text):
    """The date that text such as 14/03/2021 stands for, or None."""
    parts = re.fullmatch(r"([0-9][0-9]?)[/.-]([0-9][0-9]?)[/.-]([0-9]{4})", text.strip())
    try:
        return parts and set_date(*[int(part) for part in parts.groups()])
    except ValueError:
        return None`,

  input_date: python`
def input_date(prompt=""):
    answer = input(prompt)
    while not to_date(answer):
        answer = input("Please type a date, such as 14/03/2021. " + prompt)
    return to_date(answer)`,

  change_case: python`
def change_case(text, change, plain, turkish):
    """Turkish pairs I with ı, and İ with i. A lone letter follows the last word."""
    def is_turkish(word):
        return re.search("[ğĞıİşŞ]", word) and not re.search("[ăĂţŢ]", word)
    if len(text) > 1:
        change_case.is_turkish = is_turkish(text)
    if text == plain and vars(change_case).get("is_turkish"):
        return turkish
    if is_turkish(text):
        words = re.split(r"([\W\d_])", text)
        text = "".join(word.replace(plain, turkish) if is_turkish(word) else word for word in words)
    return change(text.replace("İ", "i") if plain == "I" else text)`,

  rounded: python`
def rounded(number):
    """The number to 15 digits, which is all that a float holds exactly."""
    return float(f"{number:.15g}") if isinstance(number, float) else number`,

  tidy: python`
def tidy(number, size=0):
    """Remove the noise of binary fractions, so that 0.1 * 3 is 0.3 and 6 / 3 is 2."""
    if number != int(number):
        size = size or abs(number)
        places = 12 - math.floor(math.log10(size))
        if 0 < places <= 100 and abs(number - round(number, places)) <= size * 1e-15:
            number = round(number, places)
    return int(number) if number == int(number) else number`,

  // Written for each program: see show.ts.
  show: '',

  add: python`
def add(a, b):
    """Add as on paper, so that 0.1 + 0.2 is 0.3."""
    return tidy(a + b, max(abs(a), abs(b)))`,

  subtract: python`
def subtract(a, b):
    """Subtract as on paper, so that 100.1 - 100 is 0.1."""
    return tidy(a - b, max(abs(a), abs(b)))`,

  add_or_join: python`
def add_or_join(a, b):
    """What was typed may be a number or text. Numbers add, and text joins."""
    if isinstance(a, str) or isinstance(b, str):
        return show(a) + show(b)
    return add(a, b)`,

  div: python`
def div(a, b):
    """Like //, but as on paper: 0.3 DIV 0.1 is 3."""
    return a // b if isinstance(a + b, int) else math.floor(tidy(a / b))`,

  mod: python`
def mod(a, b):
    """Like %, but as on paper: 0.3 MOD 0.1 is 0."""
    return a % b if isinstance(a + b, int) else subtract(a, tidy(div(a, b) * b))`,

  div_towards_zero: python`
def div_towards_zero(a, b):
    """Like //, but -7 DIV 2 is -3."""
    size = div(abs(a), abs(b))
    return size if (a < 0) == (b < 0) else -size`,

  mod_towards_zero: python`
def mod_towards_zero(a, b):
    """Like %, but -7 MOD 2 is -1."""
    size = mod(abs(a), abs(b))
    return -size if a < 0 else size`,

  round_half_up: python`
def round_half_up(number, places=0):
    """Python's own round takes 2.5 down to 2."""
    if isinstance(number, int) and places >= 0:
        return int(number)
    scale = 10 ** max(-15, min(places, 15))
    size = math.floor(rounded(abs(number) * scale) + 0.5) / scale
    return tidy(size if number > 0 else -size)`,

  count_from: python`
def count_from(first, last, step=1):
    """Like range, but it includes the last number and can count in fractions."""
    if step == 0:
        raise ValueError("A FOR loop cannot count in steps of 0.")
    first = add(first, 0)
    while (rounded(last) - rounded(first)) * step >= 0:
        yield first
        first = add(first, step)`,

  insert_at: python`
def insert_at(items, index, item):
    return items[:index] + [item] + items[index:]`,

  remove_at: python`
def remove_at(items, index):
    return items[:index] + items[index + 1 :]`,

  spaced: python`
def spaced(*parts):
    """Join with spaces, but not next to another space, after a currency sign or before punctuation."""
    line = ""
    for part in parts:
        text = str(part)
        if line[-1:].strip().strip("$£€¥₹") and text[:1].strip() and text[0] not in ".,;:!?)]}%…'’”":
            line += " "
        line += text
    return line`,

  Typed: python`
class Typed:
    """A number as it was typed: 007 is 7 in a sum, and "007" as text."""

    def beside(self, other):
        is_text = isinstance(other, str) or abs(self) >= 2 ** 53
        return self.text if is_text else self.real

    def __eq__(self, other): return self.beside(other) == other
    def __ne__(self, other): return self.beside(other) != other
    def __lt__(self, other): return self.beside(other) < other
    def __le__(self, other): return self.beside(other) <= other
    def __gt__(self, other): return self.beside(other) > other
    def __ge__(self, other): return self.beside(other) >= other


class TypedInt(Typed, int): pass
class TypedFloat(Typed, float): pass`,

  input_value: python`
def input_value(prompt=""):
    """A number if one is typed, and otherwise text."""
    answer = input(prompt)
    if not is_number(answer):
        return answer
    number = to_number(answer)
    typed = TypedInt(number) if isinstance(number, int) else TypedFloat(number)
    typed.text = answer
    return typed`,

  input_integer: python`
def input_integer(prompt=""):
    answer = input(prompt)
    while not is_integer(answer):
        answer = input("Please type a whole number. " + prompt)
    return to_number(answer)`,

  input_real: python`
def input_real(prompt=""):
    answer = input(prompt)
    while not is_number(answer) or abs(to_number(answer)) >= 2 ** 53:
        answer = input("Please type a number. " + prompt)
    return to_number(answer)`,

  input_character: python`
def input_character(prompt=""):
    answer = input(prompt)
    while len(answer.strip() or answer) != 1:
        answer = input("Please type one character. " + prompt)
    return answer.strip() or answer`,

  input_boolean: python`
def input_boolean(prompt=""):
    answer = input(prompt).strip().lower()
    while answer not in ("true", "yes", "y", "false", "no", "n"):
        answer = input("Please type TRUE or FALSE. " + prompt).strip().lower()
    return answer in ("true", "yes", "y")`,

  input_member: python`
def input_member(members, prompt=""):
    choices = {member.value.lower(): member for member in members}
    answer = input(prompt).strip().lower()
    while answer not in choices:
        answer = input(f"Please type one of {', '.join(choices)}. {prompt}").strip().lower()
    return choices[answer]`,

  random_real: python`
def random_real(low, high):
    """A random number with decimals, in millionths of the way from low to high."""
    share = random.randint(0, 1000000) / 1000000
    return tidy(low + share * (high - low), max(abs(low), abs(high)))`,

  random_word: python`
def random_word(subject=None):
    words = []
    for name in WORDS:
        if subject is None or name.lower() == subject.lower():
            words += WORDS[name]
    return random.choice(words)`,

  save_file: python`
def save_file(name):
    """Each save is a file in the current folder."""
    return quote(name, safe="") + ".save"`,

  has_save: python`
def has_save(name):
    return os.path.exists(save_file(name))`,

  save: python`
def save(values, name):
    with open(save_file(name), "wb") as file:
        pickle.dump(values, file)`,

  load: python`
def load(name):
    with open(save_file(name), "rb") as file:
        return pickle.load(file)`,

  delete_save: python`
def delete_save(name):
    if has_save(name):
        os.remove(save_file(name))`,

  open_files: 'open_files = {}',

  open_file: python`
def open_file(name, mode="BOTH"):
    """Open a text file in the current folder. Its name is its handle."""
    how = {"R": "r", "W": "w", "A": "a", "B": "a+"}[mode[0].upper()]
    open_files[name] = open(quote(name, safe=" "), how + "b", 0)  # 0: write at once
    open_files[name].seek(0)
    return name`,

  new_file: python`
def new_file(name):
    return close_file(open_file(name, "WRITE"))`,

  close_file: python`
def close_file(name):
    open_files.pop(name).close()
    return name`,

  write_line: python`
def write_line(name, line):
    file = open_files[name]
    place = file.tell()
    file.seek(0, os.SEEK_END)
    file.write((line + "\n").encode())
    file.seek(place)
    return name`,

  end_of_file: python`
def end_of_file(name):
    return open_files[name].tell() >= os.path.getsize(open_files[name].name)`,

  read_line: python`
def read_line(name):
    if end_of_file(name):
        raise EOFError("There are no more lines in " + name)
    return open_files[name].readline().decode().removesuffix("\n")`,

  read_value: python`
def read_value(name):
    """A number if the line is one, and otherwise text."""
    line = read_line(name)
    return to_number(line) if is_number(line) else line`,

  file_exists: python`
def file_exists(name):
    return os.path.isfile(quote(name, safe=" "))`,
};

export type Helper = keyof typeof HELPERS;

export const HELPER_NAMES = [...Object.keys(HELPERS), 'WORDS', 'written', 'TypedInt', 'TypedFloat'];
