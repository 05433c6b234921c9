"""Every stated limit on input. Each lies well above what real teams bring."""

from datetime import timedelta

MB = 1024 * 1024

LINE_BYTES = 16 * MB
DOCUMENT_BYTES = 2 * MB
NAME_CHARACTERS = 200
NESTING = 100
UPLOAD_BYTES = 200 * MB
BATCH_BYTES = 20 * MB
BATCH_LINES = 5000
PROBLEMS_PER_FILE = 1000
SIGN_IN_ATTEMPTS = 10
SIGN_IN_PAUSE = timedelta(minutes=15)
