"""Odds, and batches of games between bots.

`schema` has the jobs and reports, `arms.check` refuses a bad job, `runner.run` plays one, `playing.replay` gives one of
its games, and `writers` turns a report into HTML, CSV or JSON. `setups.make_setup` fills in a set-up.
"""
