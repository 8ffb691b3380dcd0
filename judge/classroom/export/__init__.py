"""Problems on their way out: a teacher's own copy, a kit for students, a Gradescope autograder."""
