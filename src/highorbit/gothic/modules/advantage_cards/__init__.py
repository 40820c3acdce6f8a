"""Advantage cards: a hand of small favours, each spent once."""
