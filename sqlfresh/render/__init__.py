"""Reports as text: for terminals, programs and pages."""
