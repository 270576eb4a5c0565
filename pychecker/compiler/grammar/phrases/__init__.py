"""What the other families are built from: descriptions, references, amounts and conditions."""
