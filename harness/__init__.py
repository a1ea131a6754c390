"""The model writes, code checks, and only the applicant vouches."""

__version__ = "0.1.0"
