"""Inputs that random ones miss, inputs from examples, and scripts of calls."""

import pytest

import judge
from judge.errors import UsageError

NEEDLES = {
    "linear": ("n: int", "n * 3 + 1 == 145834", "f(48611)"),
    "square": ("n: int", "n > 0 and n * n == 1522756", "f(1234)"),
    "divided": ("n: int", "n // 1000 == 987654", "f(987654000)"),
    "two": ("a: int, b: int", "a * 7 == 8638 and b - a == 99999", "f(1234, 101233)"),
    "float": ("x: float", "x * 4 - 1 == 12344", "f(3086.25)"),
    "item": ("a: list[int]", "len(a) > 2 and a[2] * 5 == 61725", "f([0, 0, 12345])"),
    "sum": ("a: list[int]", "sum(a) - 1 == 987653", "f([987654])"),
    "31 bits": ("n: int", "n.bit_length() > 31 and n > 0", "f(2147483648)"),
    "53 bits": ("n: int", "n > 0 and int(float(n)) != n", "f(9007199254740993)"),
    "1e27": ("x: float", "len(f'{x:.0f}') == 28 and x > 0", "f(1e+27)"),
    "nan": ("x: float", "x != x", "f(float('nan'))"),
    "literal": ("s: str", "s.lower() == 'application/x-www-form-' + 'urlencoded; v=' + str(2)", ""),
    "prefix": ("s: str", "s.startswith('https://') and s.endswith('.git')", "f('https://.git')"),
    "among": ("s: str", "s in {chr(97 + i) * 9 for i in range(3)}", "f('aaaaaaaaa')"),
    "astral": ("s: str", "len(s.encode('utf-16-le')) != 2 * len(s)", ""),
    "kelvin": ("s: str", "s.lower() == 'k' and not s.isascii()", r"f('\u212a')"),
    "pattern": ("s: str", r"re.fullmatch(r'[A-Z]{2}\d{4}-[a-f]{3}', s)", ""),
    "hundreds": ("a: list[int]", "a[300:]", f"f({[0] * 301})"),
}


@pytest.mark.parametrize(("parameters", "condition", "call"), NEEDLES.values(), ids=NEEDLES)
def test_a_rare_input_is_found_and_shrunk(differs, parameters, condition, call):
    head = f"import re\ndef f({parameters}): return"
    found = differs(f"{head} False", f"{head} bool({condition})", inputs=5000)
    assert found.got is True
    assert found.calls == (call or found.calls[0],)


def test_a_seed_fixes_the_search_whatever_the_cores(compare):
    old, new = "def f(a: list[str]): return a", "def f(a): return a[:9]"
    assert compare(old, new, jobs=1) == compare(old, new, jobs=2)


def test_with_no_seed_an_earlier_difference_is_tried_first(differs):
    old, new = "def f(n: int): return n", "def f(n): return n + (n * 3 == 145833)"
    assert differs(old, new).input == differs(old, new, seed=None, inputs=1).input == {"n": 48611}


TOP = "def top(items, k=1):\n    {}\n    return sorted(items)[-k:]\n{}"
WRONG_TOP = "def top(items, k=1): return sorted(set(items))[-k:]"


@pytest.mark.parametrize(
    ("docstring", "rest", "examples"),
    [
        ("", "", ["top([3, 1, 2], k=2)"]),
        ("", "", "f(list(range(4)), 2)"),
        ("'''>>> xs = [3, 1, 2]\n    >>> top(xs, 2)\n    [2, 3]'''", "", []),
        ("'''As in top([3, 1, 2], 2) == [2, 3].'''", "", []),
        ("", "if __name__ == '__main__':\n    print(top([3, 1, 2], 2), top(input()))", []),
    ],
)
def test_an_example_gives_the_types(compare, docstring, rest, examples):
    result = compare(TOP.format(docstring, rest), WRONG_TOP, examples=examples).results[1]
    first, second = result.counterexample.input["items"]
    assert first == second
    assert not any("guessed" in note for note in result.notes)


def test_an_example_may_build_objects_and_pass_functions(differs):
    head = "class Box:\n    def __init__(self, sides): self.sides = sides\ndef f(box, key): return "
    example = "f(Box([4, 5]), key=lambda side: -side)"
    found = differs(head + "max(box.sides, key=key)", head + "box.sides[0]", examples=example)
    assert found.calls == ("f(Box([2, 1]), lambda side: -side)",)


SEARCH = "def f(items, x): return x in items"
BISECT = "import bisect\ndef f(items, x): return x in items[bisect.bisect_left(items, x):][:1]"


def test_a_difference_near_the_examples_is_preferred_and_stays_near(compare):
    result = compare(SEARCH, BISECT + " and x != 77", examples="f([1, 4, 9], 4)").results[1]
    assert result.counterexample.input == {"items": [77], "x": 77}
    assert result.notes == ()


def test_a_difference_far_from_the_examples_says_so(compare):
    result = compare(SEARCH, BISECT, examples="f([1, 4, 9], 4)").results[1]
    assert result.counterexample.input["items"] != sorted(result.counterexample.input["items"])
    assert "unlike the examples" in result.notes[0]


def test_assumptions_rule_inputs_out(agrees, differs):
    assert agrees(SEARCH, BISECT, examples="f([1, 4, 9], 4)", assume="items == sorted(items)")
    old, new = "def f(n: int, k=3): return n % k", "def f(m, k=3): return abs(m) % k"
    assert agrees(old, new, assume=["n >= 0", "k > 0"]).returned == 150
    assert -9000 < differs(old, new, assume="-9000 < n < -8990").input["n"] < -8990


def test_other_types_are_tried_where_the_code_asks_for_them(differs):
    head = "def f(tokens): return [it if isinstance(it, int) else "
    old, new = (f"{head}{it} for it in tokens]" for it in ("{'+': 1}[it]", "{'+': 2}[it]"))
    assert differs(old, new, examples="f([3])", inputs=1500).input == {"tokens": ["+"]}


def test_with_no_example_the_types_are_guessed_and_told(compare):
    result = compare("def f(q): return q.split()", "def f(q): return q.split(' ')").results[1]
    assert result.counterexample.input == {"q": ""}
    assert "guessed q: str" in result.notes[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"examples": "f(1"}, "--example 'f(1': SyntaxError"),
        ({"examples": "3"}, "it has no call"),
        ({"examples": "f(missing)"}, "NameError"),
        ({"examples": "f(1, 2)"}, "it takes fewer arguments"),
        ({"examples": "f(m=1)"}, "it takes no 'm'"),
        ({"examples": "f()"}, "it needs 'n'"),
        ({"assume": "n >"}, "--assume 'n >' is no expression"),
        ({"assume": "m > 0"}, "one function's parameters: n"),
        ({"ignore": "odrer"}, "did you mean 'order'?"),
        ({"tolerance": -1}, "tolerance must be"),
    ],
)
def test_a_mistaken_option_is_explained(compare, options, message):
    with pytest.raises(UsageError) as raised:
        compare("def f(n: int): return n", **options)
    assert message in str(raised.value)


CACHE = """\
class Cache:
    def __init__(self, capacity: int):
        if not 1 < capacity < 5: raise ValueError(capacity)
        self._room, self._items = capacity, {{}}
    def put(self, key: int):
        self._items.pop(key, None)
        self._items[key] = True
        if len(self._items) > self._room: del self._items[next(iter(self._items))]
    def __contains__(self, key: int):
        {}
        return key in self._items
    @property
    def oldest(self): return next(iter(self._items), None)
"""


def test_a_class_is_compared_by_its_shortest_differing_script(differs, passes):
    old, new = CACHE.format("if key in self._items: self.put(key)"), CACHE.format("pass")
    found = differs(old, new, function="Cache", inputs=3000)
    assert found.calls[0] == "cache = Cache(2)"
    assert [call[:9] for call in found.calls[1:3]] == ["cache.put"] * 2
    assert len(found.calls) == 4
    assert (passes(found.test, old), passes(found.test, new)) == (True, False)


def test_classes_of_other_names_and_insides_can_agree(agrees):
    old = """\
        class Stack:
            def __init__(self): self.items = []
            def push(self, item): self.items.append(item); return self
            def pop(self): return self.items.pop()
            def __len__(self): return len(self.items)
        """
    new = """\
        class Pile:
            def __init__(self): self.top, self.size = None, 0
            def push(self, item): self.top = item, self.top; self.size += 1; return self
            def pop(self):
                if not self.top: raise IndexError
                (item, self.top), self.size = self.top, self.size - 1
                return item
            def __len__(self): return self.size
            def clear(self): self.__init__()
        """
    result = agrees(old, new, examples="s = Stack(); s.push('a')")
    assert result.calls > result.inputs
    assert "only new.py has it: clear" in result.notes[0]


def test_a_named_method_is_not_blamed_for_another(agrees):
    source = "class A:\n    def f(self, n: int): return n\n    def g(self): return {}"
    assert agrees(source.format(1), source.format(2), function="A.f").returned


def test_a_list_in_place_of_the_problem_is_explained():
    with pytest.raises(UsageError, match="put None before the list"):
        judge.fuzz(["old.py", "new.py"])
