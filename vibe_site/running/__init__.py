"""The processes of a running install: the web server, and a supervised django-q2 cluster."""
