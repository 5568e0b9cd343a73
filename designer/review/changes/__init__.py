"""The review of a change: what it destroys, opens and fixes, and the reports that say so."""
