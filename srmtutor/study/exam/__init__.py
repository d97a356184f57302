"""Mock exams and printed papers, from their blueprint to their report."""
