"""The web site: a Django project with one app for each subject. It needs the extra `web`."""
