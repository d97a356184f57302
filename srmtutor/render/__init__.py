"""Problems and lessons as text, JSON, PDF or Anki cards."""
