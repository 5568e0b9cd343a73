"""A desktop designer for Huawei Cloud AOS blueprints."""
