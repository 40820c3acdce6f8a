"""A report as one HTML file."""

from html import escape

from highorbit.lab.schema import Report


def to_html(report: Report) -> str:
    title, summary = escape(report.title), escape(report.summary)
    return f'<!doctype html><html><meta charset="utf-8"><title>{title}</title><h1>{title}</h1><p>{summary}</p>'
