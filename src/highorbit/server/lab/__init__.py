"""The lab in the browser: experiments that run in worker processes and outlive the server."""
