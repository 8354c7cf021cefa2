"""Every SQL statement that kanjo runs, in a module for each noun.

A function that takes a `Database` manages its own transactions. One that takes a `Connection` is a step in
its caller's.
"""
