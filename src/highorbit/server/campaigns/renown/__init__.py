"""The renown campaign on the campaign screen."""
