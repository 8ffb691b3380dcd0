"""The pages that gather a user's courses, deadlines and progress."""
