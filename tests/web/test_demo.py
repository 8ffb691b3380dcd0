"""`judge serve --demo`, as a newcomer meets it."""

import re

import pytest

from tests.web.running import RunningSite, wait_for

pytestmark = pytest.mark.slow


def test_every_page_that_the_sample_course_links_to_opens(tmp_path, cli):
    with RunningSite(tmp_path, "--demo") as site:
        password = site.output.split()[-1]
        waiting = "SELECT id FROM submissions_judging WHERE finished IS NULL"
        wait_for(lambda: not site.sql(waiting))
        verdicts = site.sql("SELECT DISTINCT verdict FROM submissions_judging ORDER BY 1")
        assert verdicts == [("AC",), ("WA",)]
        for name, reached in (("teacher", "/students/"), ("ada", "/feedback/")):
            visitor = site.visitor()
            assert visitor.log_in(name, password).status == 302
            seen = ["/"]
            for path in seen:  # it grows meanwhile
                page = visitor.get(path)
                assert page.status == 200, path
                links = re.findall(r'<a [^>]*href="(/(?!problems/.)[^"#?]*)', page.text)
                seen += sorted(set(links) - set(seen))
            assert any(reached in path for path in seen), seen
    again = cli("serve", "--demo", "--data", site.data, "--port", 0)
    assert (again.returncode, "needs a new site" in again.stderr) == (2, True)
