package main

type reviewsCmd struct{}
