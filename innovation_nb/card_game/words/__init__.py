"""All that is said or typed: rule texts, sentences, refusals and tips."""
