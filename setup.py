"""Hand the metadata in settings.ini to setuptools."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

settings = ConfigParser()
settings.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
package = settings["package"]

setup(
    description=package["description"],
    author=package["author"],
    keywords=package["keywords"].split(),
    python_requires=f">={package['min_python']}",
    install_requires=package["requirements"].split(),
    extras_require={name: listed.split() for name, listed in settings["extras"].items()},
)
