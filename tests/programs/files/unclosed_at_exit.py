"""Text that waits above a stream of the program's own is written at exit, before that stream is finalised."""
import gzip
import os
import sys

if os.fork() == 0:
    archive = gzip.open("unclosed.gz", "wt")
    archive.write("hello")
    sys.exit()
os.wait()
with gzip.open("unclosed.gz", "rt") as archive:
    print(archive.read())
