"""Human review: drawing stages, handing them out blind, and labels as CSV."""
