"""The set-up and build steps behind serve.py. Start reading at build.py."""
