"""Works out what the browser draws, from a view."""
