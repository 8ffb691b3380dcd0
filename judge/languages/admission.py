"""A problem's rules for a whole program: its language, its size, and the files added to it."""

import posixpath
from dataclasses import replace

from judge.languages.codes import MAIN_FILES, code_of, family, is_python2
from judge.languages.registry import language_of
from judge.model.runs import LoadError
from judge.model.submission import Submission, SubmissionRules
from judge.text import size


def admitted(submission: Submission, rules: SubmissionRules) -> Submission:
    """Add the problem's files. Raise `LoadError` for a forbidden language, or too much code."""
    code = code_of(submission.name) or family(language_of(submission.name).id)
    code = "python2" if is_python2(submission, rules) else code
    if rules.languages and code not in {name.removesuffix("numpy") for name in rules.languages}:
        raise LoadError(f"the problem allows only {', '.join(rules.languages)}, and this is {code}")
    length = sum(map(len, submission.code.values()))
    if (limit := rules.size_limit) and length > limit:
        raise LoadError(f"the code has {size(length)}, and the problem allows {size(limit)}")
    if not (files := dict(rules.added).get(code) or dict(rules.added).get("default")):
        return submission
    home = posixpath.dirname(submission.name)
    added = {posixpath.join(home, name): content for name, content in files.items()}
    drivers = (posixpath.join(home, name) for name in MAIN_FILES.get(code, ()))
    main = next((name for name in drivers if name in added), submission.name)
    program = language_of(main).submission(main, submission.data | submission.code | added)
    return replace(program, notes=submission.notes)
