"""The database's tables. A database's version is the number of migrations that it has had.

A released migration is never edited: a change, to a table or to the JSON in it, is a new one.
"""

APPLICATION_ID = int.from_bytes(b"JUDG", "big")

_FIRST = (
    """CREATE TABLE contents (
        digest TEXT PRIMARY KEY,
        content BLOB NOT NULL
    )""",
    """CREATE TABLE files (
        source TEXT NOT NULL,  -- the digest of all of a submission's files
        role TEXT NOT NULL,  -- main, module or data
        path TEXT NOT NULL,
        digest TEXT NOT NULL REFERENCES contents,
        PRIMARY KEY (source, role, path)
    )""",
    """CREATE TABLE submissions (
        author TEXT NOT NULL,
        problem TEXT NOT NULL,
        source TEXT NOT NULL,
        file TEXT NOT NULL,  -- where it was first seen
        seen TEXT NOT NULL,
        PRIMARY KEY (author, problem, source)
    )""",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        key TEXT,  -- the digest of the basis; NULL for a judge error, which is never reused
        isolation TEXT NOT NULL,
        source TEXT,  -- NULL if the file could not be read
        judged TEXT NOT NULL,
        verdict TEXT NOT NULL,
        basis TEXT NOT NULL,  -- JSON: all else that the result depends on
        record TEXT NOT NULL,  -- JSON, with hidden cases in full
        UNIQUE (key, isolation)
    )""",
    """CREATE TABLE marks (
        place INTEGER PRIMARY KEY,
        author TEXT NOT NULL,
        problem TEXT NOT NULL,
        score REAL,
        result INTEGER REFERENCES results,
        details TEXT NOT NULL  -- JSON
    )""",
    """CREATE TABLE changes (
        time TEXT NOT NULL,
        author TEXT NOT NULL,
        problem TEXT NOT NULL,
        score_before REAL,
        score_after REAL,
        reason TEXT NOT NULL
    )""",
    """CREATE TABLE grading (
        unfinished TEXT,  -- when the last grading started, unless it has finished
        finished TEXT,
        board TEXT  -- JSON: the scoreboard of that time, but for its marks
    )""",
    "INSERT INTO grading VALUES (NULL, NULL, NULL)",
)

# From this version on, a result that was judged again has no key, and a mark may be EXCUSED.
_SECOND = (
    "ALTER TABLE results ADD COLUMN unconfirmed INTEGER NOT NULL DEFAULT 0",
    """UPDATE results SET unconfirmed = 1 WHERE instr(record, '"TLE"')""",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FIRST, _SECOND)
