"""The lab's side of the Python engine."""
