"""C++ as people save it, and what is said when it fails."""

import re

import pytest

import judge
from tests.support.drivers import needs

pytestmark = needs("cpp")

TWICE = """\
function: Solution.twice
parameters: {n: int}
returns: int
limits: {time: 0.5s}
cases:
"""
ONE_CASE = TWICE + "  - {input: [2], output: 4}"


@pytest.fixture
def judged(write):
    def judged(source, spec=ONE_CASE):
        [result] = judge.run(write("p/problem.yaml", spec), write("work/my file.cpp", source))
        return result

    return judged


def test_a_contest_file_with_its_own_main_macros_nodes_and_helpers(judged):
    spec = """\
        function: Solution.firstRow
        parameters: {grid: "list[list[str]]", head: ListNode, tree: TreeNode}
        returns: list[str]
        cases: [{input: [[[a, b]], [1], [0, null, 2]], output: [a, d]}]
        """
    source = """\
        #define int long long
        #define R 3
        bool judge() { return true; }
        // struct TreeNode { int val; TreeNode *left, *right; };
        struct ListNode { int val; ListNode* next; };
        struct Solution {
            static auto first_row(const vector<vector<char>> grid, ListNode* head, TreeNode* tree)
            -> vector<char> {
                cout << "noise" << endl;
                return first_row(grid[0], head->val * tree->right->val);
            }
            static auto first_row(vector<char> row, int step) -> vector<char>
            { return row[1] += step, row; }
        };
        signed main() { return 1; }
        """
    assert (result := judged(source, spec)).verdict == "AC", result.message


def test_a_free_function_with_a_default_recurses_deeply(judged):
    source = "int twice(int n, int d = 100000) { return d ? max(0, twice(n, d - 1)) : 2 * n; }"
    assert (result := judged(source)).verdict == "AC", result.message


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("class Solution { public: int twice(string n) { return 0; } };", "parameter 'n' cannot"),
        ("class Solution { int twice(int n) { return 2 * n; } };", "is private"),
    ],
)
def test_a_signature_that_cannot_fit_shows_the_one_wanted(judged, source, words):
    result = judged(source)
    assert result.verdict == "CE"
    assert words in result.message
    assert "int twice(int n);" in result.message


def test_an_error_is_told_on_the_authors_line(judged):
    message = judged("int twice(int n) {\n    return m;\n}").message
    assert "my file.cpp:2:12: error" in message
    assert "driver" not in message


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("struct Solution {\n int twice(int n) {\n if (n) {\n return 4; }\n};", "cpp:5:3: error"),
        ("int one() {\n return 1;\nint twice(int n) { return 4; }", "cpp:3:18: error"),
        ("struct Solution {\n int twice(int n) { return 4; }\n}", "cpp:3:2: error: expected"),
        ("struct Solution { static int a; int twice(int) { return a; } };", "::a is declared, but"),
    ],
)
def test_a_slip_is_not_told_as_the_drivers_trouble(judged, source, words):
    result = judged(source)
    assert (result.verdict, words in result.message) == ("CE", True), result.message
    assert not re.search("judge_|driver|signature", result.message)


def test_a_namespace_and_code_for_the_authors_own_machine(judged):
    source = """\
        #ifndef ONLINE_JUDGE
        struct ListNode { int val; ListNode* next; };
        #endif
        namespace mine { struct Solution { int twice(ListNode* n) { return 2 * n->val; } }; }
        """
    spec = TWICE.replace("n: int", "n: ListNode") + "  - {input: [[2]], output: 4}"
    assert (result := judged(source, spec)).verdict == "AC", result.message


def test_a_crash_is_explained_with_its_line_and_cause(judged):
    source = """\
        int twice(int n) {
            vector<int> few(1); queue<int> none; int* volatile nowhere = nullptr;
            if (n == 1) return few[1 << 28];
            if (n == 2) return *nowhere;
            if (n == 3) return few.at(5);
            return 8 / (n - 4);
        }
        """
    causes = ["an index is out of range", "null pointer", "std::out_of_range", "division by zero"]
    for number, cause in enumerate(causes, 1):
        result = judged(source, TWICE + f"  - {{input: [{number}], output: 0}}")
        assert (result.verdict, cause in result.message) == ("RE", True), result.message
        assert f'"my file.cpp", line {number + 2}, in twice' in result._evidence.sample.traceback


def test_an_old_standard_serves_whole_programs_and_marks_no_function(judged, write, monkeypatch):
    declared = write("languages.yaml", "cpp: {compile: 'g++ -std=c++11 -o .program {sources}'}")
    monkeypatch.setenv("JUDGE_LANGUAGES", str(declared))
    streams = "interface: streams\ncases: [{input: '', output: '4'}]"
    assert judged('#include <cstdio>\nint main() { puts("4"); }', streams).verdict == "AC"
    assert judged("int twice(int n) { return 2 * n; }").verdict == "JE"


def test_work_before_main_is_charged(judged):
    source = "int spent = [] { while (clock() < 0.56 * CLOCKS_PER_SEC); return 2; }();\n"
    assert judged(source + "int twice(int n) { return spent * n; }").verdict == "TLE"


def test_an_integer_that_the_type_cannot_hold_is_never_cut(judged):
    result = judged(
        "int twice(int n) { return n; }", TWICE + "  - {input: [4294967296], output: 0}"
    )
    assert (result.verdict, "beyond the range" in result.message) == ("RE", True)


@pytest.mark.parametrize(
    ("kind", "n", "verdict"),
    [
        ("unsigned", -3, "AC"),
        ("size_t", -3, "AC"),
        ("unsigned short", -3, "RE"),
        ("unsigned", -(2**31) - 1, "RE"),
    ],
)
def test_an_unsigned_parameter_takes_a_negative_int(judged, kind, n, verdict):
    case = f"  - {{input: [{n}], output: {2 * n}}}"
    assert judged(f"int twice({kind} n) {{ return n << 1; }}", TWICE + case).verdict == verdict


def test_a_member_may_be_named_as_its_type(judged):
    source = """\
        class Solution {
            stack<pair<int, int>> stack;
        public:
            int twice(int n) { stack.emplace(n, n); return stack.top().first + stack.top().second; }
        };
        """
    assert judged(source).verdict == "AC"


def test_a_global_may_have_a_name_of_std_unless_the_file_needs_std_opened(judged):
    source = "int count = 2;\nint twice(int n) { return %s(0, count * n); }"
    assert (result := judged(source % "std::max")).verdict == "AC", result.message
    assert (result := judged(source % "max")).verdict == "CE"
    assert "could also mean std::count" in result.message
